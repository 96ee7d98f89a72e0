"""The phone app in browsers. It is a package, so that its tests can share one browser."""
