#include "doctor/doctor.h"

#include "../common/asked_names.h"
#include "command.h"
#include "install/disk.h"
#include "install/game_search.h"

namespace oiw::tool {
namespace {

// An install too damaged to be chosen is the one that needs a doctor most.
base::Path findPatient(const install::Game& game) {
    const install::Sighting sighting = install::GameSearch{}.find(game);
    if (sighting.found) return sighting.found->folder;
    for (const install::Candidate& candidate : sighting.passedOver) {
        if (install::findIgnoringCase(candidate.folder / "zone")) return candidate.folder;
    }
    base::fail("{} was not found; name its folder: openiw3-tool doctor DIR", game.title);
}

doctor::Report examineWithProgress(const base::Path& folder, const std::string& game) {
    base::Jobs jobs;
    base::ProgressBar bar;
    return doctor::examine({folder, apps::askedNames(), std::ref(bar), game, doctor::readCharacters(jobs)},
                           jobs);
}

int runDoctor(const Arguments& arguments) {
    const std::string id = arguments.contains("--game") ? arguments.at("--game") : "";
    const install::Game& game = id.empty() ? install::cod4 : install::gameWithId(id);
    const base::Path folder =
        arguments.contains("DIR") ? install::meantFolder(arguments.at("DIR")) : findPatient(game);
    const doctor::Report report = examineWithProgress(folder, id);
    print((arguments.contains("--json") ? doctor::reportAsJson : doctor::reportAsText)(report,
                                                                                       OPENIW3_VERSION));
    if (!report.failures.empty()) base::fail("the install has faults; the report lists them");
    return exitDone;
}

}  // namespace

Command doctorCommand() {
    return {"doctor",
            "Read all of an install, and report what works and what fails",
            {{"DIR", "The game's folder; by default, the one that `games` finds", Parameter::Kind::Optional},
             {"--game", "cod4, waw, blackops or mw2; by default, what DIR holds, or else cod4",
              Parameter::Kind::Optional},
             {"--json", "Print JSON", Parameter::Kind::Flag}},
            runDoctor};
}

}  // namespace oiw::tool
