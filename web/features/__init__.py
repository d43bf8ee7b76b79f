"""Each folder here is one feature, with its controllers, views and words. web/wiring.py creates them all."""
