#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/graves.hpp>
#include <fixstep/history/detail/living_objects.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

/// Holds each saved object, from its first save until its destructor runs. It moves them between
/// the living and the Graves, and is told when to.
class Custody {
public:
    explicit Custody(std::unique_ptr<AnyWorld> world);

    [[nodiscard]] AnyWorld& world() { return *world_; }
    [[nodiscard]] LivingObjects& living() { return living_; }
    [[nodiscard]] Graves& graves() { return graves_; }

    /// What the dead take.
    [[nodiscard]] std::size_t bytes() const { return graves_.bytes(); }

    /// From an earlier stepper. False if that was of another world.
    bool take_over(Custody& other);

    /// One that is in play. `owned` is that of the survey which found it.
    void hold(const SharedObject& found, const std::vector<Owned>& owned);

    /// Those on `then` live again, and the rest of `now` die. True if an owner came back.
    bool go_back(const Roll& now, const Roll& then);

    /// They die, and what they own is destroyed. True if they owned anything.
    bool drop(const std::vector<HeldObject>& dead);

    /// Runs the destructors that are due. Throws std::logic_error if one needs `owns`.
    void bury();

    /// Lets go of all objects, as far as is safe.
    void let_go();

private:
    void send_to_graves(const std::vector<HeldObject>& dead);
    std::optional<std::string> bury(AnyWorld::Presence presence);

    std::unique_ptr<AnyWorld> world_;
    Graves graves_;
    LivingObjects living_;
    bool is_burying_ = false;
};

}  // namespace fixstep::detail
