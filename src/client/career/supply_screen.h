// Opening supply drops: content/menus/supply.menu.
#pragma once

#include "client/career/previews.h"
#include "client/career/screen.h"
#include "profile/supply.h"

namespace oiw::client::career {

class SupplyScreen final : public Screen {
public:
    SupplyScreen(Shell& shell, Career& career, Previews& previews);

    void advance(double seconds) override;

private:
    // From 0, face down, to 1.
    float turnOf(size_t item) const;
    bool isTurning() const { return !prizes_.empty() && turnOf(prizes_.size() - 1) < 1; }
    void open();
    bool isInUse(const profile::Prize& prize) const;
    void use(size_t item);
    void paintFace(const Easel& easel, Vec2 corner, Vec2 size, const profile::Prize& prize);
    void paintCards(const Easel& easel);

    Shell& shell_;
    Career& career_;
    bool waitsToOpen_ = false;
    Previews& previews_;
    std::vector<profile::Prize> prizes_;
    double sinceOpened_ = 0;
    size_t announced_ = 0;
};

}  // namespace oiw::client::career
