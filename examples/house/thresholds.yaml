alpha: 0.01
