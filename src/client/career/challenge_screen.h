// The Combat Record's challenges: content/menus/record.menu.
#pragma once

#include "client/career/careers.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"

namespace oiw::client::career {

// How far a player is with a challenge.
struct Pursuit {
    const profile::Stage& stage;  // the first that is not done, or else the last
    std::string count;            // "12/25"
    float share = 0;
};
Pursuit pursuitOf(const profile::Profile& profile, const profile::Challenge& challenge);

// "250 XP, Red Dot Sight"
std::string rewardOf(const profile::Tables& tables, const profile::Stage& stage);

class ChallengeScreen final : public Screen {
public:
    explicit ChallengeScreen(Career& career);

    std::vector<assets::Choice> choices(const std::string& name) const override;

private:
    bool passes(const profile::Challenge& challenge) const;
    void listChallenges();
    void paintStages(const Easel& easel) const;

    Career& career_;
    // The filters.
    std::string kind_ = "all";
    std::string gun_ = "any";
    std::string state_ = "any";
    std::vector<const profile::Challenge*> listed_;  // for each row; null for a heading
    RowList list_;
};

}  // namespace oiw::client::career
