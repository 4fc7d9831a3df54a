// The studio's pages, by address.

import "./ui/theme.css";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { Link, Redirect, Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { keepToken } from "./api/client";
import en from "./en.json";
import { Speaking } from "./Speaking";
import { Empty, Loading } from "./ui/states";
import { useWords } from "./words";
import zh from "./zh.json";

const Home = lazy(async () => ({ default: (await import("./home/Home")).Home }));
const RunPage = lazy(async () => ({ default: (await import("./run/RunPage")).RunPage }));
const Chats = lazy(async () => ({ default: (await import("./chat/Chats")).Chats }));
const ChatPage = lazy(async () => ({ default: (await import("./chat/ChatPage")).ChatPage }));
const Seat = lazy(async () => ({ default: (await import("./seat/Seat")).Seat }));

// The server is usually on this machine, so the browser's idea of being offline means nothing.
const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", gcTime: 30_000 },
    mutations: { networkMode: "always" },
  },
});

function Enter({ token, page }: { token: string; page: string }) {
  keepToken(decodeURIComponent(token));
  return <Redirect to={`/${page}`} replace />;
}

function Pages() {
  const say = useWords(en, zh);
  // The key drops the page that is being left at once, or it would go on asking with the next one's token.
  const section = useLocation()[0].split("/")[1];
  return (
    <Suspense key={section} fallback={<Loading />}>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/enter/:token/*?">{({ token, "*": page }) => <Enter token={token} page={page ?? ""} />}</Route>
        <Route path="/run/:run/:view?">{({ run, view }) => <RunPage key={run} run={run} view={view} />}</Route>
        <Route path="/seat/:token">{({ token }) => <Seat key={token} />}</Route>
        <Route path="/chat" component={Chats} />
        <Route path="/chat/:chat/:view?">{({ chat, view }) => <ChatPage key={chat} chat={chat} view={view} />}</Route>
        <Empty>
          {say("lost")} <Link href="/">{say("go_home")}</Link>
        </Empty>
      </Switch>
    </Suspense>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <Speaking>
      <Router hook={useHashLocation}>
        <Pages />
      </Router>
    </Speaking>
  </QueryClientProvider>,
);
