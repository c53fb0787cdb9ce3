//! Finding the boxes that intersect without testing every pair.
