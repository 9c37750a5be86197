#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../text/line_reader.hpp"

namespace fixstep::detail {

/// Checks the rows of a MangoHud log against its `elapsed` column.
class MangoHudLog {
public:
    /// MangoHud wrote microseconds up to 0.6.8, which makes fps x frametime a million.
    void learn_unit(double fps, double frametime) {
        units_per_ms_ = fps * frametime > 30'000 ? 1000 : 1;
    }
    [[nodiscard]] bool knows_unit() const { return units_per_ms_ > 0; }

    /// Milliseconds, or nothing for a row that is no frame.
    std::optional<double> frame(double frametime, std::optional<double> elapsed_ns,
                                const LineReader& input);

    void add_warnings(std::vector<std::string>& warnings, const LineReader& input) const;

private:
    double units_per_ms_ = 0;
    std::optional<double> last_elapsed_ms_;
    double last_frame_ms_ = 0;
    double logged_ms_ = 0;  // by `elapsed`, since the first row
    double framed_ms_ = 0;  // the part of that which the frames account for
    std::uint64_t repeats_ = 0;
    std::uint64_t false_frames_ = 0;
    std::string first_false_frame_;
};

}  // namespace fixstep::detail
