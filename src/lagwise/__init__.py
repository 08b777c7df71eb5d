"""Identify, review and explain ARIMA and SARIMA models."""
