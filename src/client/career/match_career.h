// A local player's career during a match: it counts what they do, shows what they earn, and tells the others
// who they are.
#pragma once

#include "client/career/careers.h"
#include "client/career/notices.h"
#include "client/shell/feature.h"
#include "net/messages.h"

namespace oiw::client {
class Shell;
}

namespace oiw::client::career {

class MatchCareer final : public Feature {
public:
    // `wishes` are null in a replay, where nothing counts.
    MatchCareer(Shell& shell, const sim::Level& level, net::Wishes* wishes);

    void follow(const Showing& showing, size_t player) override;
    void advance(double seconds) override;
    void drawHud(render::Viewport area, std::vector<render::OverlayQuad>& overlay) override;
    void reload() override { fonts_.clear(); }

private:
    void printGuns() const;
    void introduce();
    void sendForCharacter(sim::CharacterId number);

    Shell& shell_;
    Career& career_;
    const sim::Level& level_;
    net::Wishes* wishes_;
    std::vector<sim::Character> unsent_;  // for whom nobody has sent yet
    size_t othersSent_ = 0;               // of other games
    Notices notices_;
    std::vector<ui::LoadedFont> fonts_;
    std::pair<uint64_t, std::string> introduced_;  // the career's revision, and the name
    std::array<sim::Carried, 2> guns_;
    sim::Streak streak_ = sim::Streak::None;
    int64_t streakShownUntilMs_ = 0;
    bool inKillcam_ = false;
    bool hasEnded_ = false;
    bool hasBanner_ = true;  // or anything else of the HUD's, where news would be
    bool isHardcore_ = false;
};

}  // namespace oiw::client::career
