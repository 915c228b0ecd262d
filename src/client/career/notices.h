// What a player is shown of their career during a match: XP as it comes, and news one item after another.
#pragma once

#include <deque>

#include "profile/profile.h"
#include "ui/look.h"

namespace oiw::client::career {

class Notices {
public:
    // A `material` that is empty or cannot be drawn gives nothing.
    using Pictures = std::function<std::optional<render::MaterialHandle>(const std::string& material)>;

    void add(profile::News news);
    void addXp(int xp);
    // The one that has come into view, if any.
    const profile::News* advance(float seconds);

    // At a match's end the scoreboard has the middle of the screen.
    void drawNews(ui::Canvas& canvas, const Pictures& pictures, bool atFoot) const;
    void drawXp(ui::Canvas& canvas, const profile::Profile& profile) const;

private:
    static constexpr float xpSeconds = 3;

    float lifeOfFirst() const;

    std::deque<profile::News> waiting_;
    std::optional<float> age_;  // of the first
    int xp_ = 0;
    float xpAge_ = xpSeconds;
};

}  // namespace oiw::client::career
