#include "client/career/commands.h"

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "client/career/sketch.h"
#include "profile/json.h"
#include "profile/supply.h"

namespace oiw::client::career {

void addCommands(base::Console& console, Career& career, Settings& settings) {
    console.addCommand("profile", "NAME", "Uses that profile, which is made if there is none",
                       [&career, &settings](base::Arguments arguments) {
                           career.keepName(settings);
                           career.choose(arguments[0]);
                           career.keepName(settings);
                       });
    console.addCommand("career", "", "Prints your profile's rank, XP and drops", [&career](base::Arguments) {
        const profile::Profile& profile = career.profile();
        base::printLine(
            base::printable(fmt::format("{}: level {}, {} XP, {}, {} to open", profile.name(),
                                        profile.tables().ranks[profile.rank()].level, profile.xp(),
                                        counted(profile.stat(profile::Stat::Kills), "kill"),
                                        counted(profile::dropsWaiting(profile), "drop"))));
    });
    console.addCommand("unlocks", "cod4|all", "Unlocks things as they are earned, or opens everything",
                       [&career](base::Arguments arguments) {
                           const std::string choice = base::toLower(arguments[0]);
                           if (choice != "cod4" && choice != "all")
                               base::fail("unlocks are cod4 or all, not '{}'", arguments[0]);
                           career.profile().setUnlocks(choice == "all" ? profile::Unlocks::Everything
                                                                       : profile::Unlocks::Earned);
                       });
    console.addCommand("profile_export", "FILE.json", "Writes your profile to a file",
                       [&career](base::Arguments arguments) {
                           const std::string name = career.profile().name();
                           profile::exportProfile(career.all().store(), name, arguments[0]);
                       });
    console.addCommand(
        "profile_import", "FILE.json", "Adds the profile of a file", [&career](base::Arguments arguments) {
            base::printLine(
                base::printable("imported as " + profile::importProfile(career.all().store(), arguments[0])));
        });
}

}  // namespace oiw::client::career
