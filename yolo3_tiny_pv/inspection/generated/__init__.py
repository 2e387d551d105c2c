"""Generated radiometric flights, with the true place of every defect."""
