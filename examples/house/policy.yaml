name: Example policy
version: 1
off: [calendar.earns-its-place]
severities: {check.normality: major}
