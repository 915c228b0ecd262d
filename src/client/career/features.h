// Where the career joins a shell.
#pragma once

namespace oiw::client {
class Shell;
}

namespace oiw::net {
struct Wishes;
}

namespace oiw::sim {
struct Level;
}

namespace oiw::client::career {

// Before a match.
void addScreens(Shell& shell);
// `wishes` are null in a replay.
void addToMatch(Shell& shell, const sim::Level& level, net::Wishes* wishes);

}  // namespace oiw::client::career
