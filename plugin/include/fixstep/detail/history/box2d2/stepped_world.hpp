#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d2/engine.hpp>
#include <fixstep/detail/history/box2d2/engine_state.hpp>
#include <fixstep/detail/history/box2d2/parts.hpp>
#include <fixstep/detail/history/box2d2/world_image.hpp>
#include <fixstep/detail/history/box2d2/world_internals.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail::engine {

/// AnyWorld, on Box2D 2.
class SteppedWorld final : public AnyWorld {
public:
    explicit SteppedWorld(const std::shared_ptr<Simulation>& physics)
        : physics_(physics), world_(&physics->engine.world), name_(name_of(physics->engine)) {}

    [[nodiscard]] bool is_there() const override {
        const auto physics = physics_.lock();
        return physics && !physics->is_closed();
    }

    [[nodiscard]] bool is_same_as(const AnyWorld& other) const override {
        return name_ == static_cast<const SteppedWorld&>(other).name_;
    }

    [[nodiscard]] bool is_busy() const override { return physics_.lock()->engine.is_busy(); }

    [[nodiscard]] bool has_waiting_events() const override { return false; }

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

    void mark_parts() override { engine::mark_parts(*world_); }

    [[nodiscard]] std::vector<Part> parts() const override {
        std::vector<Part> all;
        all.reserve(2 * static_cast<std::size_t>(world_->GetBodyCount()) + 1);
        for_each_part(*world_, [&](const Part& part) { all.push_back(part); });
        return all;
    }

    [[nodiscard]] std::map<Owned, bool> find(const std::set<Owned>& ids) const override {
        std::map<Owned, bool> found;
        for_each_piece(*world_, [&](auto& piece) {
            if (const Owned id = as_owned(&piece); ids.count(id) != 0) {
                found[id] = is_marked(piece);
            }
        });
        return found;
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
        for_each_piece(*world_, [&](auto& part) {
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
