from yolo3_tiny_pv.cli.app import main

main()
