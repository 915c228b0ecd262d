// What a player is shown of their career during a match: XP as it comes, and news one item after another.
#pragma once

#include <functional>
#include <optional>

#include "profile/profile.h"
#include "ui/look.h"

namespace oiw::client::career {

class Notices {
public:
    // A `material` that is empty or cannot be drawn gives nothing.
    using Pictures = std::function<std::optional<render::MaterialHandle>(const std::string& material)>;

    void addXp(int xp);
    void ageXp(float seconds) { xpAge_ += seconds; }
    // The news that has come into view, if any. The rest waits in the profile, so it outlasts the map.
    const profile::News* advance(float seconds, profile::Profile& profile);

    // At a match's end the scoreboard has the middle of the screen.
    void drawNews(ui::Canvas& canvas, const Pictures& pictures, bool atFoot) const;
    void drawXp(ui::Canvas& canvas, const profile::Profile& profile) const;

private:
    static constexpr float xpSeconds = 3;

    std::optional<profile::News> shown_;
    float age_ = 0;
    float life_ = 0;
    int xp_ = 0;
    float xpAge_ = xpSeconds;
};

}  // namespace oiw::client::career
