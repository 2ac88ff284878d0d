## Questions, and why they have no tour

