# A model of airline.csv with two planted flaws: it is not in logs, and it has terms that do no work.
# Its MA coefficients carry the sign that SAS prints.
software: SAS
order: [1, 1, 1]
seasonal_order: [0, 1, 1, 12]
coefficients: {ar.L1: -0.243, ma.L1: 0.058, ma.S.L12: 0.104, sigma2: 135.3}
loglik: -507.45
