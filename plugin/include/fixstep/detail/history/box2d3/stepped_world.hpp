#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include <fixstep/detail/box2d3/body_index.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#include <fixstep/detail/history/box2d3/engine_state.hpp>
#include <fixstep/detail/history/box2d3/parts.hpp>
#include <fixstep/detail/history/box2d3/user_data.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail::engine {

/// AnyWorld, on Box2D 3. It goes on working when the stepper is gone.
class SteppedWorld final : public AnyWorld {
public:
    explicit SteppedWorld(const std::shared_ptr<Simulation>& physics)
        : physics_(physics), world_(name_of(physics->engine).id) {}

    [[nodiscard]] bool is_there() const override { return b2World_IsValid(world_); }

    [[nodiscard]] bool is_same_as(const AnyWorld& other) const override {
        return WorldName{world_} == WorldName{static_cast<const SteppedWorld&>(other).world_};
    }

    [[nodiscard]] bool is_busy() const override {
        const auto physics = physics_.lock();
        return physics && physics->engine.is_busy();
    }

    [[nodiscard]] bool has_waiting_events() const override {
        const auto physics = physics_.lock();
        return physics && physics->engine.events.touches.have_any_ended(world_);
    }

    void save(Image& image) override {
        ImageWriter out(image);
        save_world(
            world_, [this](auto visit) { this->for_each_body(visit); }, out);
    }

    void restore(const Image& image) override {
        ImageReader in(image);
        restore_world(world_, in);
        if (const auto physics = physics_.lock()) {
            physics->engine.events.touches.follow_restore(world_);
        }
    }

    /// Box2D 3 has none, and a restore drops the events that it holds.
    void swap_listeners() override {}

    void mark_parts() override {}

    [[nodiscard]] std::vector<Part> parts() const override {
        std::vector<Part> all;
        for_each_part(
            world_, [this](auto visit) { this->for_each_body(visit); },
            [&](const Part& part) { all.push_back(part); });
        return all;
    }

    [[nodiscard]] std::map<Owned, bool> find(const std::set<Owned>& ids) const override {
        std::map<Owned, bool> found;
        for (const Owned id : ids) {
            if (is_valid(id)) {
                found[id] = true;
            }
        }
        return found;
    }

    void destroy(Owned part) override {
        switch (part.kind) {
            case Owned::Kind::joint:
                return destroy_joint(b2DestroyJoint, part.as<b2JointId>());
            case Owned::Kind::chain:
                return b2DestroyChain(part.as<b2ChainId>());
            case Owned::Kind::shape:
                return b2DestroyShape(part.as<b2ShapeId>(), true);
            case Owned::Kind::body:
                return b2DestroyBody(part.as<b2BodyId>());
        }
    }

    void change_user_data(const ChangeUserData& change) override {
        box2d3::UserData user_data;
        for_each_body([&](b2BodyId body) { user_data.add(body); });
        user_data.change_each(change);
        user_data.put_back();
    }

private:
    template <class Visit>
    void for_each_body(Visit visit) const {
        if (const auto physics = physics_.lock()) {
            physics->engine.poses.for_each_body(world_, visit);
        } else {
            box2d3::BodyIndex().update(world_, visit, visit);
        }
    }

    static bool is_valid(Owned part) {
        switch (part.kind) {
            case Owned::Kind::joint:
                return b2Joint_IsValid(part.as<b2JointId>());
            case Owned::Kind::chain:
                return b2Chain_IsValid(part.as<b2ChainId>());
            case Owned::Kind::shape:
                return b2Shape_IsValid(part.as<b2ShapeId>());
            case Owned::Kind::body:
                break;
        }
        return b2Body_IsValid(part.as<b2BodyId>());
    }

    /// Some versions ask whether to wake its bodies.
    template <class... Wakes>
    static void destroy_joint(void (*call)(b2JointId, Wakes...), b2JointId joint) {
        call(joint, Wakes{true}...);
    }

    std::weak_ptr<Simulation> physics_;
    b2WorldId world_;
};

}  // namespace fixstep::detail::engine
