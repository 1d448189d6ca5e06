#!/usr/bin/env python
from arcadia.cli import main

if __name__ == "__main__":
    main()
