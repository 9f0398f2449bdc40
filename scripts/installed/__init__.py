"""What is installed beside the programs: manual pages, completion and desktop entries."""
