#include "make_room.hpp"

#include <filesystem>
#include <system_error>

#include "src/text/claim.hpp"

#include "options.hpp"

namespace spikes {

std::filesystem::path make_room_for(const OutputFile& file) {
    if (std::error_code unknown; std::filesystem::is_other(file.path, unknown)) {
        return file.path;  // to open a pipe and close it again would end its reader
    }
    const auto claimed = fixstep::detail::claim(file.path);
    return claimed ? claimed->path : std::filesystem::path();
}

}  // namespace spikes
