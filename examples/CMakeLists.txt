runlet_add_folders()
