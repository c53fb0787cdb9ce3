//! The names by which users know what is in a world.

slotmap::new_key_type! {
    /// Names a body in a [`World`](crate::World). Once the body is removed, its id names nothing
    /// for good. An id means nothing to another world, unless that is a clone.
    pub struct BodyId;

    /// Names a joint in a [`World`](crate::World), as a [`BodyId`] names a body.
    pub struct JointId;
}
