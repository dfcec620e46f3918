#pragma once

void playTournament();
