#pragma once

#include <functional>
#include <string>
#include <vector>

#include <fixstep/detail/text/text.hpp>

#include <boost/program_options.hpp>

namespace fixstep::detail {

/// The value of a flag that names a file. From Boost's wide parser it keeps the name as UTF-8,
/// which Boost would try to turn into the locale's letters.
class FileValue : public boost::program_options::typed_value<std::string> {
public:
    FileValue(const std::string& flag, const std::function<void(const std::string&)>& use)
        : typed_value(nullptr) {
        value_name("FILE");
        notifier([flag, use](const std::string& path) {
            if (starts_with(path, "--")) {
                throw boost::program_options::error(
                    "--" + flag + " needs a file, but is followed by " + printable(path));
            }
            use(path);
        });
    }

private:
    void parse(boost::any& value, const std::vector<std::string>& tokens,
               bool /*utf8*/) const override {
        xparse(value, tokens);
    }
};

}  // namespace fixstep::detail
