#pragma once

#include <cstddef>
#include <vector>

#include <fixstep/box2d/detail/version.hpp>
#include <fixstep/box2d3/detail/versions.hpp>
#include <fixstep/box2d3/events.hpp>
#include <fixstep/frame.hpp>

namespace fixstep::detail::box2d3 {

/// A copy of each substep's events, in buffers that are reused from frame to frame.
class EventStore {
public:
    [[nodiscard]] const std::vector<SubstepEvents>& batches() const { return batches_; }

    /// The room that more than `usual_substeps` took is given back.
    void begin_frame(int usual_substeps) {
        if (batches_.size() > 64 && batches_.size() > static_cast<std::size_t>(usual_substeps)) {
            *this = {};
        }
        batches_.clear();
    }

    void add(b2WorldId world, Substep substep) {
        using Batch = SubstepEvents;
        Batch& batch = batches_.emplace_back();
        batch.substep = substep;
        batch.contacts = b2World_GetContactEvents(world);
        batch.sensors = b2World_GetSensorEvents(world);
        batch.bodies = b2World_GetBodyEvents(world);
        keep(contact_begins_, &Batch::contacts, &b2ContactEvents::beginEvents,
             &b2ContactEvents::beginCount);
        keep(contact_ends_, &Batch::contacts, &b2ContactEvents::endEvents,
             &b2ContactEvents::endCount);
        keep(hits_, &Batch::contacts, &b2ContactEvents::hitEvents, &b2ContactEvents::hitCount);
        keep(sensor_begins_, &Batch::sensors, &b2SensorEvents::beginEvents,
             &b2SensorEvents::beginCount);
        keep(sensor_ends_, &Batch::sensors, &b2SensorEvents::endEvents, &b2SensorEvents::endCount);
        keep(moves_, &Batch::bodies, &b2BodyEvents::moveEvents, &b2BodyEvents::moveCount);
#if FIXSTEP_BOX2D_VERSION > 31
        batch.joints = b2World_GetJointEvents(world);
        keep(joints_, &Batch::joints, &b2JointEvents::jointEvents, &b2JointEvents::count);
#endif
        keep_manifolds();
    }

private:
    /// Copies one array of the newest batch to the end of `buffer`, and points the batch there.
    template <class Event, class Group>
    void keep(std::vector<Event>& buffer, Group SubstepEvents::*group, Event* Group::*array,
              int Group::*count) {
        if (batches_.size() == 1) {
            buffer.clear();
        }
        Group& newest = batches_.back().*group;
        const std::size_t room = buffer.capacity();
        buffer.insert(buffer.end(), newest.*array, newest.*array + newest.*count);
        newest.*array = buffer.data() + buffer.size() - newest.*count;
        if (buffer.capacity() != room) {  // it has moved
            Event* start = buffer.data();
            for (SubstepEvents& batch : batches_) {
                (batch.*group).*array = start;
                start += (batch.*group).*count;
            }
        }
    }

    void keep_manifolds() {
        if (batches_.size() == 1) {
            manifolds_.clear();
        }
        const std::size_t room = manifolds_.capacity();
        const std::size_t earlier = manifolds_.size();
        for (std::size_t i = earlier; i < contact_begins_.size(); ++i) {
            manifolds_.push_back(manifold_of(contact_begins_[i]));
        }
        batches_.back().manifolds = manifolds_.data() + earlier;
        if (manifolds_.capacity() != room) {  // it has moved
            for (SubstepEvents& batch : batches_) {
                batch.manifolds =
                    manifolds_.data() + (batch.contacts.beginEvents - contact_begins_.data());
            }
        }
    }

    std::vector<SubstepEvents> batches_;
    std::vector<b2Manifold> manifolds_;  // in step with contact_begins_
    std::vector<b2ContactBeginTouchEvent> contact_begins_;
    std::vector<b2ContactEndTouchEvent> contact_ends_;
    std::vector<b2ContactHitEvent> hits_;
    std::vector<b2SensorBeginTouchEvent> sensor_begins_;
    std::vector<b2SensorEndTouchEvent> sensor_ends_;
    std::vector<b2BodyMoveEvent> moves_;
#if FIXSTEP_BOX2D_VERSION > 31
    std::vector<b2JointEvent> joints_;
#endif
};

}  // namespace fixstep::detail::box2d3
