#include "client/career/identity_screen.h"

#include <fmt/core.h>

#include "base/text.h"
#include "client/shell/shell.h"
#include "profile/identity.h"

namespace oiw::client::career {

IdentityScreen::IdentityScreen(Shell& shell, Career& career) : career_{career}, cards_{shell} {
    // `clanname` is CoD4's.
    for (const auto& [name, field] :
         {std::pair{"ui_car_name", &profile::Identity::name}, {"clanname", &profile::Identity::clan}}) {
        addVariable(
            name, [this, member = field] { return profile::identityOf(career_.profile()).*member; },
            [this, &shell, member = field](const std::string& text) {
                profile::Identity identity = profile::identityOf(career_.profile());
                if (member != &profile::Identity::name || !base::trim(text).empty()) identity.*member = text;
                profile::setIdentity(career_.profile(), identity);
                career_.keepName(shell.needs().settings);
            });
    }
    addScript("oiwcards",
              [this](const std::string&) { listCards(profile::identityOf(career_.profile()).callingCard); });
    addScript("oiwcardtake", [this](const std::string&) {
        const auto card = static_cast<int>(list_.cursor().value_or(0));
        profile::Identity identity = profile::identityOf(career_.profile());
        if (profile::hasEarned(career_.profile(), card)) identity.callingCard = card;
        profile::setIdentity(career_.profile(), identity);
        listCards(card);
    });
    addWidget(Widget::PlayerCard, [this](const Easel& easel) { paintOwnCard(easel); });
    addWidget(
        Widget::CardList,
        [this](const Easel& easel) {
            previews_ = easel.hasFocus();
            list_.paint(easel);
        },
        [this](const menu::Touch& touch) { return list_.touch(touch); });
    addWidget(Widget::CardPreview, [this](const Easel& easel) { paintPreview(easel); });
}

void IdentityScreen::listCards(int cursor) {
    const profile::Profile& profile = career_.profile();
    std::vector<Row> rows;
    for (int card = 0; card < sim::callingCardCount; ++card) {
        rows.push_back({.title = std::string{profile::callingCards[card].title},
                        .icon = std::string{profile::callingCards[card].material},
                        .locked = !profile::hasEarned(profile, card),
                        .ticked = profile::identityOf(profile).callingCard == card});
    }
    list_.fill(std::move(rows), cursor);
}

// Where there is room under it, the way to the next rank.
void IdentityScreen::paintOwnCard(const Easel& easel) {
    const profile::Profile& profile = career_.profile();
    const float top = cards_.paint(easel, profile::identityOf(profile).name, profile::cardOf(profile)) + 4;
    if (easel.size().y < top + 20) return;
    const profile::Rank& rank = profile.tables().ranks[profile.rank()];
    const float width = easel.size().x;
    progressBar(easel, {0, top}, {width, 3},
                profile.xpToGo() == 0 ? 1 : shareOf(profile.xp() - rank.leastXp, rank.nextXp - rank.leastXp));
    const float togo =
        easel.text({width, top + 13}, profile.xpToGo() == 0 ? "" : grouped(profile.xpToGo()) + " XP to go",
                   type::small, ink::quiet, Align::Right);
    easel.text({0, top + 13}, rank.title, type::small, ink::plain, Align::Left, width - togo - 6);
}

void IdentityScreen::paintPreview(const Easel& easel) {
    const profile::Profile& profile = career_.profile();
    sim::Card card = profile::cardOf(profile);
    if (previews_) card.callingCard = static_cast<uint8_t>(list_.cursor().value_or(0));
    const profile::CallingCard& kind = profile::callingCards[card.callingCard];
    const float top = cards_.paint(easel, profile::identityOf(profile).name, card) + 8;
    const float width = easel.size().x;
    const bool isEarned = profile::hasEarned(profile, card.callingCard);
    // Ranks are stored from 0, and shown from 1.
    const int shift = kind.stat == profile::Stat::Rank ? 1 : 0;
    const int count = profile.stat(kind.stat) + shift;
    easel.fill({0, top}, {width, 74}, ink::pane);
    easel.text({12, top + 17}, kind.title, type::large, ink::plain);
    easel.text({12, top + 39}, kind.milestone, type::small, ink::quiet);
    easel.text({width - 12, top + 39}, isEarned ? "Earned" : fmt::format("{}/{}", count, kind.target + shift),
               type::small, isEarned ? ink::good : ink::accent, Align::Right);
    progressBar(easel, {12, top + 55}, {width - 24, 4}, isEarned ? 1 : shareOf(count, kind.target + shift),
                isEarned ? ink::good : ink::accent);
}

}  // namespace oiw::client::career
