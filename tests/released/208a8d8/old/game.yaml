format: 1
title: Second sample
version: "1.0"
url: https://example.org/second/
forecast_note: Checked in no engine.
costs: [ore, gas]
worth: {ore: 1, gas: 1.5}
file_budget: 500
exports: csv
listed_matchups: 4
rules:
  ticks_per_second: 20
  float32_ticks: true
  instant_bursts: true
  fractional_damage: true
  flanking_minimum: 0.9
  splash_curve: squared
  least_damage: 0.5
  damage_factors: {blast: {small: 0.5}}
tables:
  - {title: Forecasts, show: forecast, rows: {side: East, armed: true}, columns: {side: West, level: 1}}
