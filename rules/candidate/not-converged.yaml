title: A candidate that did not converge cannot be trusted
when: not converged
decide: {admissible: false}
because: Its estimation did not converge.
plainly: It could not be estimated reliably.
references:
  - "US Census Bureau, X-13ARIMA-SEATS Reference Manual"
examples:
  fires: {converged: false}
  silent: {converged: true}
