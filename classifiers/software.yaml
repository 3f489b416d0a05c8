name: work software
keywords: [
  software, spreadsheet, video call, video conferencing, video meeting, video chat, search engine, cloud storage,
  word processor, webinar, screen share, share my screen, office suite, email provider, web browser, productivity app,
  zoom call, zoom meeting, on zoom, gmail, powerpoint, slide deck, calendar app, online meeting, virtual meeting,
  note taking app, in excel, google docs, google drive, zoom with, over zoom, use zoom, is zoom, outlook calendar,
  dropbox, onedrive, firefox, vlookup, pivot table
  ]
hints: [
  app, email, document, meeting, remote, team, browser, slides, presentation, collaborate, calendar, cloud, tool,
  files, excel, docs, notes, backup, back up
  ]
except: [
  zoom in, zoom out, zoom lens, optical zoom
  ]
examples:
  - what's the best app for video calls
  - which tool should my team use to share documents
  - I need a spreadsheet program for my small business
  - where should I back up my photos in the cloud
  - best free email service
  - what browser should I use
  - how do I host an online meeting for fifty people
  - what should I use to make slides for a presentation
  - which search engine is best
  - app to keep my calendar and tasks organized
  - how can we edit a file together in real time
  - what program should I write my thesis in
  - platform for teaching classes online
  - how do I chat face to face with family overseas
  - good tools for remote work
  - what can I use to run a webinar
  - how do I share my screen with a client
  - best note taking app
  - which office suite should we get
  - what's a good maps and navigation app
  - how do I send a big file to a coworker
  - what should I use to make an online survey
  - which operating system is best for work
  - team chat and collaboration software
  - which cloud provider should a startup use
  - how do I make a pivot table
  - best way to record and transcribe a conference call
  - where do I keep my files so I can reach them anywhere
  - how do I write a formula in Excel
  - my meetings keep dropping, what's more reliable
  - I lost all my files, how do I back up from now on
  - my inbox is out of control
  - how can our club meet virtually
  - is that app good for online interviews
  - how do I do a lookup in a spreadsheet
  - how do we schedule and share things at work
  - I can't stand our meeting software
  - what do we use to meet when everyone's in different cities
  - need to get my team off email chains
  - where can I make a shared budget sheet
  - good free alternative to Word
  - what should my startup use for docs, mail and chat
  - I need somewhere safe to keep scans of important papers online
  - how do I teach a class over video
  - what's good for booking meetings without the back and forth
  - tool for making charts and dashboards
  - which app turns a meeting into notes
  - how do we do a family reunion online
  - need a professional email address for my business
  - what's the best way to sync files between computers
  - something to manage projects and to do lists
  - what do I use to make a form and collect responses
  - I need to present to a client who's abroad
  - which browser is fastest
  - where do I host my code
  - best translation app
  - which AI assistant is good for office work
  - how do I make my resume look good, which program
  - app for a shared family calendar
  - what do schools use for homework and assignments
  - our calls keep freezing, what platform is more stable
  - we want to livestream a town hall for 500 staff
  - how do I co write a paper with someone without emailing versions
  - which program for bookkeeping in a tiny business
  - I need a digital whiteboard for brainstorming
  - what's a good way to search for academic papers
  - my drive is full, which cloud plan should I get
  - how do I do a mail merge
  - conditional formatting in a sheet
  - what do I use for virtual tutoring
  - which app gives the best driving directions
  - need to edit and sign a pdf
  - best place to store and share holiday photos with relatives
  - what suite should a school buy
  - record my screen and face for a tutorial
  - virtual game night with friends, which app
  - how do I blur my background on calls
  - where should we run our servers
  - what password manager or authenticator app
  - something to organise my research notes
  - windows or linux for the office machines
  - our choir needs to rehearse remotely
  - how do I get all my relatives on one video call
  - where do we interview applicants who live far away
  - I run a small charity with six volunteers and our files are scattered across everyone's laptops, what should we use
  - half my team has gone remote and nobody knows where anything is any more, what should we keep our documents in
  - my family is spread across three countries and we want to see each other at Christmas, what's the easiest way
  - I lost a week of work when my computer crashed and I never want that to happen again, what should I use
  - my boss wants a report with charts by Friday and I've only ever used a calculator, what program do I need
  - random people keep barging into our online sessions, which platform is more secure
  - I'm buried in junk mail and can't find anything, which email is better
  - calendar tool so clients can book me
  - I've been made secretary of our club and I need to keep track of members without going mad
  - whats the easiest way for 8 people to work on the same doc
  - need to do a remote interview, which platform looks most professional
  - running out of space for my photos, where do i put them online
  - what should a 3 person company use for email and calendars
  - Is there a free thing like Excel?
  - grandma wants to see the baby on a call, whats simplest for her
  - best program to make a pitch deck
  - my browser eats all my ram, what else is there
  - how do i run a virtual workshop with breakout rooms
  - app for keeping all my lecture notes in one place
  - we need to track inventory and right now its on paper, what tool
  - teams or slack for a small nonprofit
  - I can't take Zoom anymore
  - what's the best way to back up my computer
  - how do we get the whole family on one call
