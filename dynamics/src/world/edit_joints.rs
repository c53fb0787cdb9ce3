//! Adding, reading, changing and removing joints.

use carom_geometry::prelude::*;

use super::World;
use super::joints::Entry;
use crate::{BodyId, Joint, JointId};

impl World {
    /// Adds a joint, and wakes its bodies.
    ///
    /// # Panics
    /// If one of them has been removed.
    #[track_caller]
    pub fn add_joint(&mut self, joint: impl Into<Joint>) -> JointId {
        let entry = self.entry_for(joint.into());
        let id = self.state.joints.all.insert(entry);
        self.state.link(id);
        self.pipeline.cache.clear();
        id
    }

    /// Removes a joint and returns it, or `None` if it was gone already. Its bodies wake.
    pub fn remove_joint(&mut self, id: JointId) -> Option<Joint> {
        self.joint(id)?;
        self.pipeline.cache.clear();
        Some(self.state.remove_joint(id))
    }

    /// Changes a joint, and wakes its bodies if that makes any difference. Returns what `change`
    /// returns, or `None` if the joint is gone.
    ///
    /// If `change` panics, the world is as it was.
    #[track_caller]
    pub fn edit_joint<T>(
        &mut self,
        id: JointId,
        change: impl FnOnce(&mut Joint) -> T,
    ) -> Option<T> {
        let old = self.state.joints.all.get(id)?;
        let mut joint = old.joint;
        let result = change(&mut joint);
        if joint != old.joint {
            let joins_alike = joint.frame == old.joint.frame && joint.reading == old.joint.reading;
            let meets_alike = joins_alike && joint.collides == old.joint.collides;
            let entry =
                if joins_alike { Entry { joint, ..old.clone() } } else { self.entry_for(joint) };
            let awake = self.awake_count();
            self.state.unlink(id);
            self.state.joints[id] = entry;
            self.state.link(id);
            if !meets_alike || self.awake_count() != awake {
                self.pipeline.cache.clear();
            }
        }
        Some(result)
    }

    /// The joint with this id, unless it or one of its bodies has been removed, or it has broken.
    pub fn joint(&self, id: JointId) -> Option<&Joint> {
        self.state.joints.all.get(id).map(|entry| &entry.joint)
    }

    /// Every joint.
    pub fn joints(&self) -> impl ExactSizeIterator<Item = (JointId, &Joint)> + Clone {
        self.state.joints.all.iter().map(|(id, entry)| (id, &entry.joint))
    }

    /// The joints of one body. The iterator does not borrow the world.
    pub fn joints_of(&self, id: BodyId) -> impl ExactSizeIterator<Item = JointId> + use<> {
        let joints = self.state.bodies.index_of(id).map(|body| self.state.joints.of(body));
        joints.unwrap_or_default().to_vec().into_iter()
    }

    /// Where a joint now holds each of its bodies. For a grab, the first is its target.
    pub fn anchors(&self, id: JointId) -> Option<[Vec2; 2]> {
        let entry = self.state.joints.all.get(id)?;
        let poses = entry.poses(&self.state.bodies);
        Some([0, 1].map(|side| poses[side].apply(entry.anchors[side])))
    }

    /// The joints that broke in the last step, with the load that broke them. They have been
    /// removed. The iterator does not borrow the world.
    pub fn broken_joints(&self) -> impl ExactSizeIterator<Item = (JointId, Joint)> + use<> {
        self.state.joints.broken.clone().into_iter()
    }

    #[track_caller]
    fn entry_for(&self, joint: Joint) -> Entry {
        let [a, b] = joint.bodies();
        let (Some(first), Some(second)) = [a, b].map(|id| self.state.bodies.index_of(id)).into()
        else {
            let gone = if self.get(a).is_none() { a } else { b };
            panic!("a {:?} cannot join {gone:?}: it has been removed", joint.kind());
        };
        Entry::new(joint, [first, second], &self.state.bodies)
    }
}
