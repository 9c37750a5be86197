#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/states.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// While it rides along, substeps get what they had the first time. If one throws, later frames run
/// the rest.
class Rerun final : public Rider {
public:
    using SetForces = std::function<void(const OutsideForces&)>;

    /// For the substeps from `from` to before `present`. Both states must be held. `settings` are
    /// the game's newest.
    Rerun(const States& states, std::uint64_t from, std::uint64_t present, const Settings& settings,
          SetForces set_forces);

    /// As rerun_from ends, in any way: gives the game a change of settings back that it had made
    /// since its last substep.
    void give_settings_back(Loop& loop);

    /// How the substep that is due ran the first time.
    [[nodiscard]] SubstepKind kind() const { return kind_; }

    void prepare_substep(Loop& loop) override;
    void follow_reset(Loop& /*loop*/) override { end(); }
    void follow_restore(Loop& /*loop*/) override { end(); }

    /// While it lives, all that the kept inputs have waiting is set aside. Then that goes on
    /// waiting, whatever the callbacks did to them.
    class SetAside {
    public:
        explicit SetAside(const Rerun& rerun);
        SetAside(const SetAside&) = delete;
        SetAside& operator=(const SetAside&) = delete;
        ~SetAside();

    private:
        std::vector<std::shared_ptr<const SavedGame>> games_;  // which keep the inputs alive
        std::map<LiveInput*, LiveInput> waiting_;  // by the place that each goes back to
    };

private:
    void end();

    std::uint64_t from_;
    std::vector<States::Extras> ends_;  // of each substep; their games keep the inputs alive
    SetForces set_forces_;
    std::optional<Settings> games_settings_;
    std::optional<Settings> own_settings_;  // for the rest, while the game has its own
    SubstepKind kind_ = SubstepKind::callbacks;
    std::vector<std::shared_ptr<const InputState>> given_;
};

}  // namespace fixstep::detail
