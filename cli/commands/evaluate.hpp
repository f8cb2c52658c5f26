#pragma once

#include "rows.hpp"

namespace twentyfour::cli {

/// `read_layout`, with the names under which logs keep a response.
Layout read_log_layout(const Arguments& arguments, const Settings& settings);

}  // namespace twentyfour::cli
