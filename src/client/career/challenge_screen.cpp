#include "client/career/challenge_screen.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace oiw::client::career {
namespace {

std::string countOf(const profile::Challenge& challenge, const profile::Stage& stage, int progress) {
    return fmt::format("{}/{}", grouped(std::min(progress, stage.target) / challenge.unit),
                       grouped(stage.target / challenge.unit));
}

bool givesFitting(const profile::Tables& tables, const profile::Challenge& challenge, bool camo) {
    return std::ranges::any_of(challenge.stages, [&](const profile::Stage& stage) {
        return std::ranges::any_of(stage.unlocks, [&](const profile::Unlock& unlock) {
            const profile::Fitting* fitting = tables.fitting(unlock.fitting);
            return !unlock.fitting.empty() && fitting != nullptr && fitting->camo == camo;
        });
    });
}

std::string titleWithGun(const profile::Tables& tables, const profile::Challenge& challenge,
                         const profile::Stage& stage) {
    const profile::Item* gun = challenge.gun.empty() ? nullptr : tables.item(challenge.gun);
    const bool namesIt =
        gun == nullptr || stage.title.find(gun->title.substr(0, gun->title.find(' '))) != std::string::npos;
    return namesIt ? stage.title : fmt::format("{}: {}", gun->title, stage.title);
}

}  // namespace

Pursuit pursuitOf(const profile::Profile& profile, const profile::Challenge& challenge) {
    const profile::Standing standing = profile.standing(challenge);
    const bool isDone = standing.stagesDone >= std::ssize(challenge.stages);
    const profile::Stage& stage = isDone ? challenge.stages.back() : challenge.stages[standing.stagesDone];
    const int progress = isDone ? stage.target : standing.progress;
    return {stage, countOf(challenge, stage, progress), shareOf(progress, stage.target)};
}

std::string rewardOf(const profile::Tables& tables, const profile::Stage& stage) {
    std::string reward = grouped(stage.xp) + " XP";
    for (const profile::Unlock& unlock : stage.unlocks) {
        const profile::Fitting* fitting = unlock.fitting.empty() ? nullptr : tables.fitting(unlock.fitting);
        reward += ", " + (fitting == nullptr ? tables.announce(unlock)
                                             : fitting->title + (fitting->camo ? " camo" : ""));
    }
    return reward;
}

ChallengeScreen::ChallengeScreen(Career& career) : career_{career} {
    for (const auto& [name, filter] :
         {std::pair{"ui_car_kind", &kind_}, {"ui_car_gun", &gun_}, {"ui_car_state", &state_}}) {
        addVariable(
            name, [kept = filter] { return *kept; },
            [this, kept = filter](const std::string& value) {
                *kept = value;
                listChallenges();
            });
    }
    addScript("oiwchallenges", [this](const std::string&) { listChallenges(); });
    addWidget(
        Widget::ChallengeList,
        [this](const Easel& easel) { list_.paint(easel, "No challenge passes these filters."); },
        [this](const menu::Touch& touch) { return list_.touch(touch); });
    addWidget(Widget::ChallengeStages, [this](const Easel& easel) { paintStages(easel); });
}

std::vector<assets::Choice> ChallengeScreen::choices(const std::string& name) const {
    std::vector<assets::Choice> choices;
    if (name == "ui_car_state")
        choices = {{"Any", "any"}, {"Not Begun", "new"}, {"Under Way", "begun"}, {"Completed", "done"}};
    if (name == "ui_car_kind") {
        choices = {
            {"All", "all"}, {"Attachments", "attachments"}, {"Camouflage", "camos"}, {"Career", "career"}};
        const std::vector<profile::Tier>& tiers = career_.profile().tables().tiers;
        for (size_t tier = 0; tier < tiers.size(); ++tier)
            choices.push_back({tiers[tier].title, std::to_string(tier)});
    }
    if (name == "ui_car_gun") {
        const profile::Tables& tables = career_.profile().tables();
        choices = {{"Any", "any"}};
        for (const profile::Item& item : tables.items) {
            if (std::ranges::count(tables.challenges, item.reference, &profile::Challenge::gun) > 0)
                choices.push_back({item.title, item.reference});
        }
    }
    return choices;
}

bool ChallengeScreen::passes(const profile::Challenge& challenge) const {
    const profile::Profile& profile = career_.profile();
    const profile::Standing standing = profile.standing(challenge);
    const std::string_view state = standing.stagesDone >= std::ssize(challenge.stages) ? "done"
                                   : standing.progress > 0                             ? "begun"
                                                                                       : "new";
    const bool isOfKind = kind_ == "attachments" || kind_ == "camos"
                              ? givesFitting(profile.tables(), challenge, kind_ == "camos")
                          : kind_ == "career" ? challenge.gun.empty()
                                              : kind_ == "all" || kind_ == std::to_string(challenge.tier);
    return isOfKind && (gun_ == "any" || gun_ == challenge.gun) && (state_ == "any" || state_ == state);
}

void ChallengeScreen::listChallenges() {
    const profile::Profile& profile = career_.profile();
    std::vector<Row> rows;
    listed_.clear();
    int tier = -1;
    for (const profile::Challenge& challenge : profile.tables().challenges) {
        if (!passes(challenge)) continue;
        if (std::exchange(tier, challenge.tier) != challenge.tier) {
            rows.push_back({.title = profile.tables().tiers[tier].title, .heading = true});
            listed_.push_back(nullptr);
        }
        const Pursuit pursuit = pursuitOf(profile, challenge);
        rows.push_back({.title = titleWithGun(profile.tables(), challenge, pursuit.stage),
                        .note = pursuit.count,
                        .ticked = pursuit.share >= 1,
                        .progress = pursuit.share});
        listed_.push_back(&challenge);
    }
    list_.fill(std::move(rows));
}

// A mod may give a challenge more stages than fit. Those about the one under way are shown.
void ChallengeScreen::paintStages(const Easel& easel) const {
    constexpr int mostShown = 3;
    constexpr float gap = 6;
    if (!list_.cursor()) return;
    const profile::Profile& profile = career_.profile();
    const profile::Challenge& challenge = *listed_[*list_.cursor()];
    const profile::Standing standing = profile.standing(challenge);
    const int count = static_cast<int>(challenge.stages.size());
    const int first = std::clamp(standing.stagesDone - 1, 0, std::max(count - mostShown, 0));
    const Vec2 size{easel.size().x, (easel.size().y + gap) / mostShown - gap};
    for (int number = first; number < std::min(count, first + mostShown); ++number) {
        const profile::Stage& stage = challenge.stages[number];
        const bool isDone = number < standing.stagesDone;
        const int progress = isDone ? stage.target : standing.progress;
        const Vec4 colour = isDone ? ink::good : number == standing.stagesDone ? ink::accent : ink::faint;
        const float top = static_cast<float>(number - first) * (size.y + gap);
        easel.fill({0, top}, size, ink::pane);
        easel.fill({0, top}, {2, size.y}, colour);
        const float place = easel.text(
            {size.x - 12, top + 15}, isDone ? "Completed" : fmt::format("Stage {} of {}", number + 1, count),
            type::small, colour, Align::Right);
        easel.text({14, top + 15}, titleWithGun(profile.tables(), challenge, stage), type::body, ink::plain,
                   Align::Left, size.x - place - 32);
        paragraph(easel, {14, top + 34}, size.x - 26, stage.description);
        progressBar(easel, {14, top + size.y - 29}, {size.x - 26, 4}, shareOf(progress, stage.target),
                    colour);
        const float tally = easel.text({size.x - 12, top + size.y - 13}, countOf(challenge, stage, progress),
                                       type::small, ink::quiet, Align::Right);
        easel.text({14, top + size.y - 13}, rewardOf(profile.tables(), stage), type::small, ink::plain,
                   Align::Left, size.x - tally - 32);
    }
}

}  // namespace oiw::client::career
