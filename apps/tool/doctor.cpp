#include "doctor/doctor.h"

#include "../common/asked_names.h"
#include "command.h"
#include "install/disk.h"
#include "install/game_search.h"

namespace oiw::tool {
namespace {

// An install too damaged to be chosen is the one that needs a doctor most.
base::Path findPatient() {
    const install::Sighting sighting = install::GameSearch{}.find(install::cod4);
    if (sighting.found) return sighting.found->folder;
    for (const install::Candidate& candidate : sighting.passedOver) {
        if (install::findIgnoringCase(candidate.folder / "zone")) return candidate.folder;
    }
    base::fail("{} was not found; name its folder: openiw3-tool doctor DIR", install::cod4.title);
}

doctor::Report examineWithProgress(const base::Path& folder) {
    base::Jobs jobs;
    base::ProgressBar bar;
    return doctor::examine({folder, apps::askedNames(), std::ref(bar)}, jobs);
}

int runDoctor(const Arguments& arguments) {
    const base::Path folder =
        arguments.contains("DIR") ? install::meantFolder(arguments.at("DIR")) : findPatient();
    const doctor::Report report = examineWithProgress(folder);
    print((arguments.contains("--json") ? doctor::reportAsJson : doctor::reportAsText)(report,
                                                                                       OPENIW3_VERSION));
    if (!report.failures.empty()) base::fail("the install has faults; the report lists them");
    return exitDone;
}

}  // namespace

Command doctorCommand() {
    return {"doctor",
            "Read all of an install, and report what works and what fails",
            {{"DIR", "The folder of Call of Duty 4; by default, the one that `games` finds",
              Parameter::Kind::Optional},
             {"--json", "Print JSON", Parameter::Kind::Flag}},
            runDoctor};
}

}  // namespace oiw::tool
