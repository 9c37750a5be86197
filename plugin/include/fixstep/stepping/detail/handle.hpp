#pragma once

#include <memory>
#include <utility>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// A base class that lets others find an object wherever it is moved to. They find nothing once it
/// is destroyed, or another is assigned to it.
class Handle {
protected:
    Handle() = default;
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    ~Handle() = default;

    Handle& operator=(Handle&& other) noexcept {
        self_ = std::move(other.self_);
        if (self_) {
            *self_ = this;
        }
        return *this;
    }

private:
    friend struct Backstage;

    std::weak_ptr<Handle*> self() {
        if (!self_) {
            self_ = std::make_shared<Handle*>(this);
        }
        return self_;
    }

    std::shared_ptr<Handle*> self_;  // made when it is first asked for
};

}  // namespace fixstep::detail
