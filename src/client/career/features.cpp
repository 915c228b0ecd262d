#include "client/career/features.h"

#include "client/career/challenge_screen.h"
#include "client/career/character_screen.h"
#include "client/career/class_screen.h"
#include "client/career/commands.h"
#include "client/career/emblem_screen.h"
#include "client/career/history_screen.h"
#include "client/career/identity_screen.h"
#include "client/career/match_career.h"
#include "client/career/profile_screen.h"
#include "client/career/record_screen.h"
#include "client/career/supply_screen.h"
#include "client/shell/shell.h"

namespace oiw::client::career {
namespace {

// In the main menu one shell serves all the seats, and the others have only the consoles of their settings.
class SeatKeeper final : public Feature {
public:
    explicit SeatKeeper(const ShellNeeds& needs) : party_{needs.party}, careers_{needs.career.all()} {
        keep();
    }

    void advance(double /*seconds*/) override { keep(); }

private:
    void keep() {
        for (Seat* seat : party_.seats()) {
            Career& career = careers_.seat(seat->number);
            career.keepName(seat->settings);
            if (base::Console& own = seat->settings.console(); !own.has("profile"))
                addCommands(own, career, seat->settings);
        }
    }

    Party& party_;
    Careers& careers_;
};

void addCommon(Shell& shell, bool inMatch) {
    const ShellNeeds& needs = shell.needs();
    addCommands(needs.console, needs.career, needs.settings);
    shell.add<SeatKeeper>(needs);
    shell.add<ProfileScreen>(shell, needs.career, inMatch);
}

}  // namespace

void addScreens(Shell& shell) {
    Career& career = shell.needs().career;
    addCommon(shell, false);
    auto& previews = shell.add<Previews>(shell, career);
    shell.add<ClassScreen>(shell, career, previews);
    shell.add<RecordScreen>(career, previews);
    shell.add<ChallengeScreen>(career);
    shell.add<HistoryScreen>(shell, career);
    shell.add<IdentityScreen>(shell, career);
    shell.add<EmblemScreen>(shell, career);
    shell.add<SupplyScreen>(shell, career, previews);
    shell.add<CharacterScreen>(career, previews);
    shell.replaceMenu("menu_challenges", "oiw_career");
}

void addToMatch(Shell& shell, const sim::Level& level, net::Wishes* wishes) {
    addCommon(shell, true);
    shell.add<MatchCareer>(shell, level, wishes);
}

}  // namespace oiw::client::career
