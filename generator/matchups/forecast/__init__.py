"""How a real fight between armies is likely to end. docs/forecast.md gives the model and its accuracy."""

from matchups.forecast.fights import Forecast, forecast

__all__ = ["Forecast", "forecast"]
