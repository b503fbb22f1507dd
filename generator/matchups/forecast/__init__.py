"""How a real fight between armies is likely to end. docs/forecast.md gives the model and its accuracy."""

from matchups.forecast.fights import forecast
from matchups.forecast.result import Forecast

__all__ = ["Forecast", "forecast"]
