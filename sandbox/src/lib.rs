//! A window, canvas, widgets and clock for small 2D simulations.
