title: A reading is not clear if a rival comes close
when: 0 <= lead_over_rival < clear_lead
decide: {stands: false}
because: >-
  But {rival} comes within {lead_over_rival:.1f} of {proposal} on the criterion, which is too close to call.
plainly: A slightly different model did about as well as the first reading.
references:
  - "Kass and Raftery (1995), Bayes factors"
examples:
  fires: {lead_over_rival: 0.3}
  silent: {lead_over_rival: 4.0}
