#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <set>
#include <type_traits>
#include <utility>

#include <fixstep/box2d/detail/engine.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/box2d/engine_state.hpp>
#include <fixstep/history/detail/box2d/world_image.hpp>
#include <fixstep/history/detail/box2d/world_internals.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/keep/detail/owned.hpp>

namespace fixstep::detail::engine {

/// AnyWorld, on Box2D 2.
class SteppedWorld final : public AnyWorld {
public:
    explicit SteppedWorld(const std::shared_ptr<Simulation>& physics)
        : physics_(physics), world_(&physics->engine.world), name_(name_of(physics->engine)) {}

    [[nodiscard]] Presence presence() const override {
        const auto physics = physics_.lock();
        return physics && !physics->is_closed() ? Presence::may_be : Presence::is_gone;
    }

    [[nodiscard]] bool is_same_as(const AnyWorld& other) const override {
        return name_ == static_cast<const SteppedWorld&>(other).name_;
    }

    [[nodiscard]] bool is_busy() const override { return physics_.lock()->engine.is_busy(); }

    void save(Image& image) override {
        ImageWriter out(image);
        save_world(*world_, out);
    }

    void restore(const Image& image) override {
        ImageReader in(image);
        restore_world(*world_, in);
    }

    void swap_listeners() override {
        const WorldInsides insides = insides_of(*world_);
        std::swap(insides.contacts.m_contactListener, contact_listener_);
        std::swap(insides.destruction_listener, destruction_listener_);
    }

    [[nodiscard]] Counts counts() const override {
        return {world_->GetBodyCount(), world_->GetProxyCount(), world_->GetJointCount()};
    }

    [[nodiscard]] std::uint64_t fingerprint() const override { return fingerprint_of(*world_); }

    [[nodiscard]] std::set<Owned> those_left(const std::set<Owned>& parts) const override {
        std::set<Owned> left;
        const auto look_at = [&](auto& part) {
            if (const Owned owned = as_owned(&part); parts.count(owned) != 0) {
                left.insert(owned);
            }
        };
        if (parts.empty() || parts.begin()->kind != Owned::Kind::body) {
            for_each_part(look_at);
            return left;
        }
        for (b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
            look_at(*body);  // bodies sort last, so there are no others
        }
        return left;
    }

    void destroy(Owned part) override {
        if (part.kind == Owned::Kind::body) {
            world_->DestroyBody(part.as<b2Body*>());
        } else if (part.kind == Owned::Kind::joint) {
            world_->DestroyJoint(part.as<b2Joint*>());
        } else {
            part.as<b2Fixture*>()->GetBody()->DestroyFixture(part.as<b2Fixture*>());
        }
    }

    void change_user_data(const ChangeUserData& change) override {
        for_each_part([&](auto& part) {
            if constexpr (std::is_pointer_v<decltype(part.GetUserData())>) {
                void* data = part.GetUserData();
                change_words(data, change);
                part.SetUserData(data);
            } else {
                change_words(part.GetUserData(), change);
            }
        });
    }

private:
    template <class Visit>
    void for_each_part(Visit visit) const {
        for (b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
            visit(*body);
            for (b2Fixture* each = body->GetFixtureList(); each != nullptr;
                 each = each->GetNext()) {
                visit(*each);
            }
        }
        for (b2Joint* joint = world_->GetJointList(); joint != nullptr; joint = joint->GetNext()) {
            visit(*joint);
        }
    }

    /// With B2_USER_SETTINGS it is a struct of the game's, in which any word may be a pointer.
    template <class UserData>
    static void change_words(UserData& data, const ChangeUserData& change) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression)
        constexpr std::size_t count = sizeof(UserData) / sizeof(std::uintptr_t);
        if constexpr (count > 0) {
            std::array<std::uintptr_t, count> words{};
            std::memcpy(words.data(), static_cast<const void*>(&data), sizeof words);
            for (std::uintptr_t& word : words) {
                word = change(word);
            }
            std::memcpy(static_cast<void*>(&data), words.data(), sizeof words);
        }
    }

    std::weak_ptr<Simulation> physics_;
    b2World* world_;
    WorldName name_;
    b2ContactListener* contact_listener_ = nullptr;
    b2DestructionListener* destruction_listener_ = nullptr;
};

}  // namespace fixstep::detail::engine
