#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <tuple>
#include <vector>

#include <fixstep/box2d3/events.hpp>
#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::box2d3 {

/// The touches that have begun, and not ended. When a shape is destroyed, Box2D holds its end
/// events for the next step, but a snapshot leaves them out. These say which ones the game is then
/// owed.
class OpenTouches {
public:
    /// For each touch that Box2D no longer has.
    void follow_restore(b2WorldId world) {
        owed_contacts_.clear();
        owed_sensors_.clear();
        if (has_lost_contacts(world)) {
            std::copy_if(contacts_.begin(), contacts_.end(), std::back_inserter(owed_contacts_),
                         is_contact_gone);
        }
        std::copy_if(sensors_.begin(), sensors_.end(), std::back_inserter(owed_sensors_),
                     is_sensor_gone);
        is_owing_ = true;
    }

    /// Since the last step.
    [[nodiscard]] bool have_any_ended(b2WorldId world) const {
        return std::any_of(sensors_.begin(), sensors_.end(), is_sensor_gone) ||
               (has_lost_contacts(world) &&
                std::any_of(contacts_.begin(), contacts_.end(), is_contact_gone));
    }

    /// Takes a step's events, and puts those that are owed first. They last until a restore.
    void follow(b2WorldId world, SubstepEvents& batch) {
        contacts_after_step_ = b2World_GetCounters(world).contactCount;
        b2ContactEvents& contacts = batch.contacts;
        b2SensorEvents& sensors = batch.sensors;
        if (is_owing_) {
            put_first(owed_contacts_, contacts.endEvents, contacts.endCount);
            put_first(owed_sensors_, sensors.endEvents, sensors.endCount);
            is_owing_ = false;
        }
        const auto end = [this](const auto& event) { this->close(event); };
        const auto begin = [this](const auto& event) { this->open(event); };
        std::for_each(contacts.endEvents, contacts.endEvents + contacts.endCount, end);
        std::for_each(contacts.beginEvents, contacts.beginEvents + contacts.beginCount, begin);
        std::for_each(sensors.endEvents, sensors.endEvents + sensors.endCount, end);
        std::for_each(sensors.beginEvents, sensors.beginEvents + sensors.beginCount, begin);
    }

    auto fields() { return std::tie(contacts_, sensors_, contacts_after_step_); }

private:
    static bool is_contact_gone(const b2ContactEndTouchEvent& touch) {
        return touch.contactId.index1 != 0 && !b2Contact_IsValid(touch.contactId);
    }

    static bool is_sensor_gone(const b2SensorEndTouchEvent& touch) {
        return !b2Shape_IsValid(touch.sensorShapeId);
    }

    /// Only a step makes contacts, so the count tells.
    [[nodiscard]] bool has_lost_contacts(b2WorldId world) const {
        return b2World_GetCounters(world).contactCount != contacts_after_step_;
    }

    template <class Event>
    static void put_first(std::vector<Event>& owed, Event*& events, int& count) {
        owed.insert(owed.end(), events, events + count);
        events = owed.data();
        count = static_cast<int>(owed.size());
    }

    void open(const b2ContactBeginTouchEvent& event) {
        const auto slot = static_cast<std::size_t>(event.contactId.index1);
        contacts_.resize((std::max)(contacts_.size(), slot + 1));
        contacts_[slot] = {event.shapeIdA, event.shapeIdB, event.contactId};
    }

    void close(const b2ContactEndTouchEvent& event) {
        const auto slot = static_cast<std::size_t>(event.contactId.index1);
        if (slot < contacts_.size() &&
            contacts_[slot].contactId.generation == event.contactId.generation) {
            contacts_[slot] = {};
        }
    }

    void open(const b2SensorBeginTouchEvent& event) {
        const b2SensorEndTouchEvent touch{event.sensorShapeId, event.visitorShapeId};
        sensors_.insert(std::lower_bound(sensors_.begin(), sensors_.end(), touch, is_before),
                        touch);
    }

    void close(const b2SensorEndTouchEvent& event) {
        const auto [first, last] =
            std::equal_range(sensors_.begin(), sensors_.end(), event, is_before);
        sensors_.erase(first, last);
    }

    static bool is_before(const b2SensorEndTouchEvent& a, const b2SensorEndTouchEvent& b) {
        const auto key = [](const b2SensorEndTouchEvent& touch) {
            return std::tie(touch.sensorShapeId.index1, touch.sensorShapeId.generation,
                            touch.visitorShapeId.index1, touch.visitorShapeId.generation);
        };
        return key(a) < key(b);
    }

    std::vector<b2ContactEndTouchEvent> contacts_;  // by the index in each contact's id
    std::vector<b2SensorEndTouchEvent> sensors_;    // sorted
    std::vector<b2ContactEndTouchEvent> owed_contacts_;
    std::vector<b2SensorEndTouchEvent> owed_sensors_;
    int contacts_after_step_ = 0;  // touching or not
    bool is_owing_ = false;
};

}  // namespace fixstep::detail::box2d3
