title: Airline passengers
id: EXAMPLE-001
purpose: A worked example of a monthly forecast
tier: Low
units: thousands
