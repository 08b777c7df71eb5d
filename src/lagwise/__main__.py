from lagwise.cli import main

main()
