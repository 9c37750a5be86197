#pragma once

#include <cstddef>
#include <vector>

#include <fixstep/box2d3/events.hpp>
#include <fixstep/detail/box2d/version.hpp>
#include <fixstep/detail/box2d3/versions.hpp>
#include <fixstep/frame.hpp>

#if FIXSTEP_BOX2D_VERSION > 31
#include <fixstep/detail/box2d3/open_touches.hpp>
#endif

namespace fixstep::detail::box2d3 {

/// A copy of each substep's events, in buffers that are reused from frame to frame.
class EventStore {
public:
    [[nodiscard]] const std::vector<SubstepEvents>& batches() const { return batches_; }

    /// The room that more than `usual_substeps` took is given back.
    void begin_frame(int usual_substeps) {
        if (batches_.size() > 64 && batches_.size() > static_cast<std::size_t>(usual_substeps)) {
            buffers_ = {};
            batches_ = std::vector<SubstepEvents>();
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
#if FIXSTEP_BOX2D_VERSION > 31
        touches.follow(world, batch);
#endif
        keep(buffers_.contact_begins, &Batch::contacts, &b2ContactEvents::beginEvents,
             &b2ContactEvents::beginCount);
        keep(buffers_.contact_ends, &Batch::contacts, &b2ContactEvents::endEvents,
             &b2ContactEvents::endCount);
        keep(buffers_.hits, &Batch::contacts, &b2ContactEvents::hitEvents,
             &b2ContactEvents::hitCount);
        keep(buffers_.sensor_begins, &Batch::sensors, &b2SensorEvents::beginEvents,
             &b2SensorEvents::beginCount);
        keep(buffers_.sensor_ends, &Batch::sensors, &b2SensorEvents::endEvents,
             &b2SensorEvents::endCount);
        keep(buffers_.moves, &Batch::bodies, &b2BodyEvents::moveEvents, &b2BodyEvents::moveCount);
#if FIXSTEP_BOX2D_VERSION > 31
        batch.joints = b2World_GetJointEvents(world);
        keep(buffers_.joints, &Batch::joints, &b2JointEvents::jointEvents, &b2JointEvents::count);
#endif
        keep_manifolds();
    }

#if FIXSTEP_BOX2D_VERSION > 31
    OpenTouches touches;
#endif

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
            buffers_.manifolds.clear();
        }
        const std::size_t room = buffers_.manifolds.capacity();
        const std::size_t earlier = buffers_.manifolds.size();
        for (std::size_t i = earlier; i < buffers_.contact_begins.size(); ++i) {
            buffers_.manifolds.push_back(manifold_of(buffers_.contact_begins[i]));
        }
        batches_.back().manifolds = buffers_.manifolds.data() + earlier;
        if (buffers_.manifolds.capacity() != room) {  // it has moved
            for (SubstepEvents& batch : batches_) {
                batch.manifolds = buffers_.manifolds.data() +
                                  (batch.contacts.beginEvents - buffers_.contact_begins.data());
            }
        }
    }

    std::vector<SubstepEvents> batches_;
    struct Buffers {
        std::vector<b2Manifold> manifolds;  // in step with contact_begins
        std::vector<b2ContactBeginTouchEvent> contact_begins;
        std::vector<b2ContactEndTouchEvent> contact_ends;
        std::vector<b2ContactHitEvent> hits;
        std::vector<b2SensorBeginTouchEvent> sensor_begins;
        std::vector<b2SensorEndTouchEvent> sensor_ends;
        std::vector<b2BodyMoveEvent> moves;
#if FIXSTEP_BOX2D_VERSION > 31
        std::vector<b2JointEvent> joints;
#endif
    };
    Buffers buffers_;
};

}  // namespace fixstep::detail::box2d3
