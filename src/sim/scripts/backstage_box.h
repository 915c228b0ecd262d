// Holds the state of a map's scripts in a World by value, without the World's users having to know it.
#pragma once

#include <memory>

namespace oiw::sim {

struct Backstage;

class BackstageBox {
public:
    BackstageBox();
    ~BackstageBox();
    BackstageBox(const BackstageBox& other);
    BackstageBox& operator=(const BackstageBox& other);
    BackstageBox(BackstageBox&& other) noexcept;
    BackstageBox& operator=(BackstageBox&& other) noexcept;

    Backstage* operator->() { return state_.get(); }
    const Backstage* operator->() const { return state_.get(); }
    Backstage& operator*() { return *state_; }
    const Backstage& operator*() const { return *state_; }

private:
    std::unique_ptr<Backstage> state_;
};

}  // namespace oiw::sim
