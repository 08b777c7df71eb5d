title: The claims belong to the specification that is stated
applies: claimed > 0 and unexplained == 0
when: misdescribed
finding:
  severity: minor
  remedy: Correct the model's description.
because: >-
  The claims replicate only for another specification than the one stated, which is the one reviewed here.
  {conventions_named}
plainly: The model is not quite the one that its description says.
passed: The claims belong to the stated specification.
references:
  - "Bank of England (2023), SS1/23: Model risk management principles for banks"
examples:
  fires: {claimed: 4, unexplained: 0, misdescribed: true}
  silent: {claimed: 4, unexplained: 0, misdescribed: false}
