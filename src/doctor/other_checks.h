// Whether a later game's guns and teams can be read from its install.
#pragma once

#include "assets/bundle.h"
#include "base/jobs.h"
#include "doctor/report.h"
#include "install/other_games.h"

namespace oiw::doctor {

class SharedZones {
public:
    // What needs a damaged one is not examined, since the check of that zone reports it.
    SharedZones(const install::OtherInstall& install, base::Jobs& jobs);

    // The catalogue of Create a Class, and each weapon that its tables list, plain and with each attachment.
    Report examineGuns() const;
    // `map` is the scenery of the zone `shownName`.
    Report examineFactions(const assets::Bundle& map, const base::Path& path,
                           const std::string& shownName) const;

private:
    const install::OtherInstall& install_;
    std::vector<assets::Bundle> zones_;  // the shared ones, and then any of the menus
    size_t sharedCount_ = 0;
    bool isDamaged_ = false;
};

}  // namespace oiw::doctor
