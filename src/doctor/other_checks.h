// Whether a later game's guns and soldiers can be read from its install.
#pragma once

#include "assets/bundle.h"
#include "base/jobs.h"
#include "doctor/report.h"
#include "install/other_games.h"

namespace oiw::doctor {

class SharedZones {
public:
    // It has none if one is damaged, which the check of that zone reports.
    SharedZones(const install::OtherInstall& install, base::Jobs& jobs);

    // The catalogue of Create a Class, and each weapon that it lists.
    Report examineGuns() const;
    // `map` is the scenery of the zone `shownName`.
    Report examineFactions(const assets::Bundle& map, const base::Path& path,
                           const std::string& shownName) const;

private:
    const install::OtherInstall& install_;
    std::vector<assets::Bundle> zones_;
};

// How many of the zone's scripts in character/ put a soldier together from its models.
size_t countCharacters(const assets::Bundle& zone);

}  // namespace oiw::doctor
